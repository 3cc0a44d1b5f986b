import {readFileSync, unwatchFile, watchFile} from 'node:fs';
import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import {createStore, type Watchable} from '../../state/store.js';
import {causeOf} from '../../storage/files.js';
import {count} from '../../text/words.js';
import type {Log} from '../log.js';
import {type AuthorizedKeys, parseAuthorizedKeys} from './authorized-keys.js';

function read(file: string): Result<AuthorizedKeys, string> {
	try {
		const keys = parseAuthorizedKeys(legacyHookDecode(readFileSync(file)));
		return keys.ok ? keys : refuse(`In ${file}, ${keys.reason}`);
	} catch (error) {
		return refuse(
			`Cannot read ${file} (${causeOf(error)}). Give --authorized-keys a file of public keys.`,
		);
	}
}

/** Follows the file as it is edited. It goes by the name, because editors replace the file. */
export function followAuthorizedKeys(
	file: string,
	log: Log,
): Result<Watchable<AuthorizedKeys>, string> {
	const first = read(file);
	if (!first.ok) return first;
	const keys = createStore(first.value);
	watchFile(file, {interval: 1000, persistent: false}, (now, before) => {
		// A pipe, as from `<(…)`, can be read only once.
		if (now.isFIFO() || before.isFIFO()) return unwatchFile(file);
		const edited = read(file);
		if (!edited.ok) return log(`warning: the old list of keys stays. ${edited.reason}`);
		log(`${file} has changed: ${count(edited.value.size, 'key')} may now play`);
		keys.setState(edited.value);
	});
	return accept(keys);
}
