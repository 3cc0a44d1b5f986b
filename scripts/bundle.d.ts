import type {Swaps} from './swaps.js';

export type BundleOptions = {
	readonly outdir: string;
	readonly entry?: string;
	readonly swaps?: Swaps;
};
export type BundleFile = {readonly path: string; readonly contents: Uint8Array | string};

export const root: string;
export function bundle(options: BundleOptions): Promise<{files: BundleFile[]; inputs: string[]}>;
