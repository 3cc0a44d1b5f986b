// What the two kernels' loaders share.

export type Constant = {readonly value: number};

// Node has this global, but its types come only with those of the browser.
declare const WebAssembly: {
	validate(code: Uint8Array): boolean;
	Module: new (code: Uint8Array) => object;
	Instance: new (module: object, imports: object) => {exports: unknown};
};

export function instantiate<Exports>(code: Uint8Array, host: object): Exports {
	return new WebAssembly.Instance(new WebAssembly.Module(code), {host}).exports as Exports;
}

/** Node has no SIMD on a processor without SSE4.1. The other build searches the very same nodes. */
export function pickBuild(withSimd: Uint8Array, withoutSimd: () => Uint8Array): Uint8Array {
	return WebAssembly.validate(withSimd) ? withSimd : withoutSimd();
}
