export function compileKernel(options?: {
	kernel?: 'classic' | 'general';
	tuning?: boolean;
	simd?: boolean;
}): Promise<Uint8Array>;
export function buildEngine(outdir: string): Promise<{paths: string[]; inputs: string[]}>;
export function writeAtomically(path: string, contents: Uint8Array | string): Promise<void>;
