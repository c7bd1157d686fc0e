import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Boundary } from './boundary.tsx';
import logo from './logo.svg';
import { useRoute } from './route.ts';
import { ShortcutsHelp } from './shortcuts-help.tsx';
import { ThemeButton } from './theme-button.tsx';

/** The bar at the top, and the page under it. */
export function Shell(props: { links?: ReactNode; tools?: ReactNode; children: ReactNode }) {
  const { links, tools, children } = props;
  const { page, id = '' } = useRoute();
  const place = `${page}/${id}`;
  const main = useRef<HTMLElement>(null);
  const focusedPlace = useRef(place);
  useLayoutEffect(() => {
    // The link that led here is gone, and the focus with it.
    if (focusedPlace.current === place) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    focusedPlace.current = place;
  }, [place]);
  return (
    <>
      <header className="bar">
        <a className="brand" href="#/">
          <img src={logo} alt="" width={22} height={22} />
          <span>Stitchguard</span>
        </a>
        {links && <nav aria-label="Pages">{links}</nav>}
        <div className="bar-tools">
          {tools}
          <ShortcutsHelp />
          <ThemeButton />
        </div>
      </header>
      <main key={place} ref={main} tabIndex={-1}>
        <Boundary>{children}</Boundary>
      </main>
    </>
  );
}
