import type { Invocation } from '../../tools/shell.ts';
import { type Check, flaws, type Language } from './weakness.ts';

const vitalPath =
  /^(?:\/|(?:~|\$HOME|\$\{HOME\}|\/(?:etc|usr|bin|boot|lib|var|home|root|dev|sys))\/?)\*?$/;
const disk = /^(?:of=)?\/dev\/(?:[shv]d[a-z]|xvd|nvme|disk|mmcblk)/;

export function interpreterOf(program: string): Language | undefined {
  if (/^(?:ba|z|da|k|a)?sh$/.test(program)) return 'shell';
  if (/^python[\d.]*$/.test(program)) return 'python';
  return /^(?:node|nodejs|bun|tsx)$/.test(program) ? 'javascript' : undefined;
}

/** Whether it takes its program from standard input. */
export function runsInput({ program, args }: Invocation): boolean {
  if (!interpreterOf(program) && !/^(?:perl|ruby|php)$/.test(program)) return false;
  if (args.includes('-s') || args[0] === '-') return true;
  return args.every((arg) => arg.startsWith('-') && !/^-[a-z]*[cmp]$/.test(arg));
}

/** What is wrong with running this command's output. */
export function checkOutputRun({ program, args }: Invocation): Check | undefined {
  if (/^(?:curl|wget)$/.test(program)) return flaws.download('sh-download-run', 'high');
  if (/^(?:nc|ncat|netcat|telnet)$/.test(program)) return remoteShell;
  const decodes =
    /^(?:base64|base32|xxd)$/.test(program) && args.some((arg) => /^-(?:[dDr]|-decode)/.test(arg));
  return decodes ? flaws.obfuscation('sh-decode-run', 'high') : undefined;
}

export const remoteShell = flaws.remoteShell('sh-remote-shell', 'high');
export const destructive = flaws.destruction('sh-destructive', 'high');
export const uncheckedPeer = flaws.certificate('sh-no-certificate-check', 'high');
export const disablesTls =
  /^(?:NODE_TLS_REJECT_UNAUTHORIZED=["']?0|GIT_SSL_NO_VERIFY=["']?(?:1|true))/;

export function isDisk(path: string): boolean {
  return disk.test(path);
}

export function checkInvocation({ program, args }: Invocation): Check | false {
  const has = (pattern: RegExp): boolean => args.some((arg) => pattern.test(arg));
  switch (program.replace(/^mkfs\..*/, 'mkfs')) {
    case 'rm':
      return has(/^-[a-zA-Z]{0,4}[rR]|^--recursive$/) && has(vitalPath) && destructive;
    case 'dd':
      return args.some((arg) => arg.startsWith('of=') && isDisk(arg)) && destructive;
    case 'mkfs':
    case 'shred':
    case 'wipefs':
      return has(disk) && destructive;
    case 'chmod':
      if (has(/^0?[0-7]{2}[2367]$|^[ug]{0,2}[ao][ugo]{0,2}[+=][rx]{0,2}w/)) {
        return flaws.permissions('sh-world-writable', 'high');
      }
      return has(/^[46][0-7]{3}$|^[ua]?\+s$/) && flaws.privilege('sh-setuid', 'medium');
    case 'curl':
      return has(/^-[sSLfvOiI]{0,6}k[sSLfvOoiI]{0,6}$|^--insecure$/) && uncheckedPeer;
    case 'wget':
      return has(/^--no-check-certificate$/) && uncheckedPeer;
    case 'git':
      return /http\.sslverify[ =]false/i.test(args.join(' ')) && uncheckedPeer;
    case 'export':
      return has(disablesTls) && uncheckedPeer;
    case 'ssh':
    case 'scp':
    case 'sftp':
      return has(/StrictHostKeyChecking[ =]no/i) && flaws.certificate('sh-no-host-check', 'medium');
    case 'nc':
    case 'ncat':
    case 'netcat':
      return has(/^-[a-z]{0,4}[ec]$|^--(?:sh-)?exec$/) && has(/(?:sh|cmd\.exe)$/) && remoteShell;
    case 'socat':
      return has(/^(?:exec|system):.{0,40}sh\b/i) && has(/^(?:tcp|openssl)/i) && remoteShell;
    case 'docker':
    case 'podman':
      return has(/^--privileged$|^\/:\//) && flaws.privilege('sh-privileged-container', 'medium');
    default:
      return false;
  }
}
