const panels = { Graph: '.graph', Findings: '.details', Transcript: '.transcript' };

/** Where the panels stand one below another, it keeps each of them one press away. */
export function JumpBar() {
  return (
    <nav className="jump-bar" aria-label="Panels">
      {Object.entries(panels).map(([name, selector]) => (
        <button
          key={name}
          type="button"
          onClick={() => document.querySelector(selector)?.scrollIntoView()}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}
