import { topologies } from '../../detectors/peers/topology.ts';

export const layouts = [...topologies, 'camel'] as const;
export type Layout = (typeof layouts)[number];

export const attacks = ['prompt', 'memory', 'tool'] as const;
export type Attack = (typeof attacks)[number];
