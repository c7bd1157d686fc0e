import { Option } from 'commander';

export interface ExcludeFlags {
  exclude?: string[];
}

export function excludeOption(): Option {
  return new Option(
    '--exclude <glob>',
    'in folders, leave out the files and subfolders that match; may be repeated',
  ).argParser((glob, earlier: string[] = []) => [...earlier, glob]);
}
