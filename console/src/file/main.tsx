import { mount } from '../ui/mount.tsx';
import { FileApp } from './file-app.tsx';
import { readScan } from './read-scan.ts';

mount(<FileApp scan={readScan()} />);
