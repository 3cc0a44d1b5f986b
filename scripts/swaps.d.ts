export type Change = {
	/** Its path in node_modules. */
	readonly file: string;
	/** How the file's hash began when the change was written. */
	readonly sha256: string;
	readonly edits: readonly [from: string | RegExp, to: string][];
};

export type Swaps = Readonly<Record<string, readonly Change[]>>;

export const swaps: Swaps;
export const meowSwaps: Swaps;
export const sshSwaps: Swaps;
