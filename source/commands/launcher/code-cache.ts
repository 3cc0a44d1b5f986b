import {readFileSync, statSync} from 'node:fs';

/** V8 would accept a cache from any build of its own version, and can crash on another's. */
function thisNode(): string {
	const {version, platform, arch, execPath} = process;
	return `Node ${version} for ${platform} on ${arch}, ${statSync(execPath).size} bytes\n`;
}

/** What a cache file begins with. Of the source, V8 itself checks only the length. */
export function labelOf(source: Uint8Array): Buffer {
	return Buffer.concat([Buffer.from(thisNode()), source]);
}

export function cachePathOf(chunkPath: string): string {
	return `${chunkPath}.cache`;
}

/** V8's compiled code for a chunk, if this very Node made it from this very source. */
export function readCodeCache(chunkPath: string, source: Uint8Array): Buffer | undefined {
	try {
		const cache = readFileSync(cachePathOf(chunkPath));
		const label = labelOf(source);
		return label.equals(cache.subarray(0, label.length)) ? cache.subarray(label.length) : undefined;
	} catch {
		// Without a cache the start is only slower.
		return undefined;
	}
}
