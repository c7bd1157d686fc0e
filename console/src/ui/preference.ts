// Storage throws where it is blocked, as in a sandboxed frame.
const unsaved = new Map<string, string>();

export function readPreference(name: string): string | undefined {
  try {
    return localStorage.getItem(`stitchguard.v1.${name}`) ?? unsaved.get(name);
  } catch {
    return unsaved.get(name);
  }
}

export function savePreference(name: string, value: string): void {
  try {
    localStorage.setItem(`stitchguard.v1.${name}`, value);
  } catch {
    unsaved.set(name, value);
  }
}
