import {readFileSync, statSync, watchFile} from 'node:fs';
import {resolve} from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import {createStore, type Watchable} from '../../state/store.js';
import {causeOf} from '../../storage/files.js';
import {count} from '../../text/words.js';
import type {Log} from '../log.js';
import {type AuthorizedKeys, parseAuthorizedKeys} from './authorized-keys.js';

const lookEveryMs: number = 500;
/** An editor may empty the file, or take it away, for a moment as it saves. */
const settleMs: number = 2000;

function read(path: string): Result<string, NodeJS.ErrnoException> {
	try {
		return accept(legacyHookDecode(readFileSync(path)));
	} catch (error) {
		return refuse(error as NodeJS.ErrnoException);
	}
}

/** Follows the file as it is edited. It goes by the name, because editors replace the file. */
export function followAuthorizedKeys(
	file: string,
	log: Log,
): Result<Watchable<AuthorizedKeys>, string> {
	const path = resolve(file);
	const first = read(path);
	if (!first.ok)
		return refuse(
			`Cannot read ${file} (${causeOf(first.reason)}). Give --authorized-keys a file of public keys.`,
		);
	const list = createStore(parseAuthorizedKeys(first.value));
	let settling: NodeJS.Timeout | undefined;

	function warn({refused}: AuthorizedKeys): void {
		for (const line of refused) log(`warning: in ${file}: ${line}`);
	}

	function look(earlier?: ReturnType<typeof read>): void {
		clearTimeout(settling);
		const now = read(path);
		const edited = now.ok
			? parseAuthorizedKeys(now.value)
			: {keys: new Map<string, string>(), refused: [`It cannot be read (${causeOf(now.reason)}).`]};
		const dropsSomeone = [...list.getState().keys.keys()].some(key => !edited.keys.has(key));
		// To have run out of descriptors says nothing about the file.
		const isSettled =
			isDeepStrictEqual(now, earlier) && (now.ok || !/^E[MN]FILE$/.test(`${now.reason.code}`));
		if (dropsSomeone && !isSettled) {
			settling = setTimeout(look, settleMs, now).unref();
			return;
		}

		warn(edited);
		log(`${file} has changed: ${count(edited.keys.size, 'key')} may now play`);
		list.setState(edited);
	}

	warn(list.getState());
	// A pipe, as from `<(…)`, can be read only once.
	if (!statSync(path).isFIFO())
		watchFile(path, {interval: lookEveryMs, persistent: false}, () => look());
	return accept(list);
}
