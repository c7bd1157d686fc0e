import { Moon, Sun, SunMoon } from 'lucide-react';
import { useLayoutEffect, useState } from 'react';
import { IconButton } from './icon-button.tsx';
import { readPreference, savePreference } from './preference.ts';

const themes = {
  system: { icon: SunMoon, next: 'dark' },
  dark: { icon: Moon, next: 'light' },
  light: { icon: Sun, next: 'system' },
} as const;

function savedTheme(): keyof typeof themes {
  const saved = readPreference('theme');
  return saved === 'dark' || saved === 'light' ? saved : 'system';
}

export function ThemeButton() {
  const [theme, setTheme] = useState(savedTheme);
  const { icon, next } = themes[theme];
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const change = () => {
    savePreference('theme', next);
    setTheme(next);
  };
  return <IconButton icon={icon} name={`Theme: ${theme}`} onClick={change} />;
}
