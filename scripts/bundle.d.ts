import type {BuildOptions, BuildResult} from 'esbuild';

export const root: string;
export function bundle(options: BuildOptions): Promise<BuildResult>;
