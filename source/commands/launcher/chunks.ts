// Node 20 has no other way to take the bundle's code ready compiled than for us to load it.
// scripts/chunks.js makes the chunks.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {Script} from 'node:vm';
import {readCodeCache} from './code-cache.js';

type Module = {exports: unknown};
type Chunk = (module: Module, require: typeof load, importMeta: {url: string}) => void;

const loaded: Map<string, Module> = new Map();

export function load(name: string): unknown {
	if (!name.startsWith('./')) return require(name);
	const known = loaded.get(name);
	if (known) return known.exports;

	const filename = join(__dirname, name);
	const source = readFileSync(filename);
	const cachedData = readCodeCache(filename, source);
	const chunk: Chunk = new Script(source.toString(), {filename, cachedData}).runInThisContext();
	const module: Module = {exports: {}};
	loaded.set(name, module);
	try {
		chunk(module, load, {url: pathToFileURL(filename).href});
	} catch (error) {
		loaded.delete(name);
		throw error;
	}

	return module.exports;
}
