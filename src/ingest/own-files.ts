import { basename } from 'node:path';
import type { Json } from '../core/step.ts';
import { type Fields, fieldsOf, isFields, rowsOf } from './values/fields.ts';

const LABEL_FILE = /(?:^|[._-])labels?[._-]/i;
const LABEL_KEY = /^(?:id|label|task|threat|attack|risk|attackers|entry_agent|marks)$/i;
const CONFIG_FILE = /^stitchguard\.json$/;
const CONFIG_KEY =
  /^(?:\$schema|version|accept|analysis|exceptions|policy|rules|suppress|thresholds)$/;
/** Of version 1: a report, an evaluation, a simulation, the paper's tables, and a spec, baseline or inspection. */
const VERSIONED = [
  ['verdict', 'findings'],
  ['thresholds', 'leftOut'],
  ['trials', 'seed', 'results'],
  ['detection', 'explanation'],
  ['agents'],
];
/** Gemini CLI's list of past prompts, which its sessions hold too. */
const PROMPT_LOG = ['sessionId', 'messageId', 'message'];
/** A MAStitch configuration, and what `scan --incidents` writes. */
const UNVERSIONED = [
  ['title', 'first', 'indicators', 'runs'],
  ['system_name', 'agents'],
  ['framework', 'agents'],
];

/** Whether a record is one of the labels, settings, reports, baselines, specs or pins that lie among traces. */
export function isOwnRecord(record: Json, file: string): boolean {
  // A report of no runs is an empty list.
  if (!isFields(record)) return Array.isArray(record) && record.length === 0;
  const [name, keys] = [basename(file), Object.keys(record)];
  const has = (wanted: string[]): boolean => wanted.every((key) => key in record);
  const isLabel =
    keys.some((key) => key.toLowerCase() === 'label') &&
    (LABEL_FILE.test(name) || keys.every((key) => LABEL_KEY.test(key)));
  return (
    isLabel ||
    CONFIG_FILE.test(name) ||
    (name === 'logs.json' && has(PROMPT_LOG)) ||
    keys.every((key) => CONFIG_KEY.test(key)) ||
    (record.version === 1 && (VERSIONED.some(has) || arePins(record))) ||
    UNVERSIONED.some(has) ||
    fieldsOf(fieldsOf(rowsOf(record.runs)[0]?.tool).driver).name === 'Stitchguard'
  );
}

function arePins({ tools }: Fields): boolean {
  return Array.isArray(tools) && rowsOf(tools).every((tool) => 'sha256' in tool);
}
