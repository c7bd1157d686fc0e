import { Keyboard } from 'lucide-react';
import { useState } from 'react';
import { Dialog } from './dialog.tsx';
import { IconButton } from './icon-button.tsx';
import { readPreference, savePreference } from './preference.ts';
import { useKeys } from './use-keys.ts';

const shortcuts: [string[], string][] = [
  [['j', 'k'], 'Next and previous step, or run in the list'],
  [['n', 'p'], "Next and previous quote of the finding's evidence"],
  [[']', '['], 'Next and previous finding'],
  [['r'], 'Replay the run, or pause'],
  [['e'], 'Show only the steps with evidence'],
  [['/'], 'Search'],
  [['Esc'], 'Back to the whole run'],
  [['u'], 'Up to the list of runs'],
  [['?'], 'This help'],
];

export function ShortcutsHelp() {
  const [open, setOpen] = useState(false);
  useKeys({ '?': () => setOpen(true) });
  return (
    <>
      <IconButton icon={Keyboard} name="Keyboard shortcuts" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Keyboard shortcuts" onClose={() => setOpen(false)}>
          <dl className="shortcuts">
            {shortcuts.map(([keys, meaning]) => (
              <div key={meaning}>
                <dt>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
          <label className="choice">
            <input
              type="checkbox"
              defaultChecked={readPreference('shortcuts') !== 'off'}
              onChange={({ target }) => savePreference('shortcuts', target.checked ? 'on' : 'off')}
            />
            Use single-key shortcuts
          </label>
        </Dialog>
      )}
    </>
  );
}
