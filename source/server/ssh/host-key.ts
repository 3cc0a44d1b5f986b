import {randomUUID} from 'node:crypto';
import {chmod, link, mkdir, readFile, rename, rm, stat, writeFile} from 'node:fs/promises';
import {dirname} from 'node:path';
import ssh2, {type ParsedKey} from 'ssh2';
import {accept, type Result, refuse} from '../../rules/result.js';
import {messageOf} from '../../text/message.js';
import {fingerprintOf} from './public-key.js';

export type HostKey = {readonly text: string; readonly fingerprint: string};

const ownerOnly: number = 0o600;

function parsePrivateKey(text: string): ParsedKey | undefined {
	const key: ParsedKey | Error | undefined = ssh2.utils.parseKey(text);
	return key && !(key instanceof Error) && key.isPrivateKey() ? key : undefined;
}

/** About one key in 400 that ssh2 generates is one that it cannot read back. */
export function generateKey(): string {
	for (;;) {
		const text = ssh2.utils.generateKeyPairSync('ed25519').private;
		if (parsePrivateKey(text)) return text;
	}
}

function hasCode(error: unknown, code: string): boolean {
	return (error as NodeJS.ErrnoException).code === code;
}

/** The file appears whole or not at all, and of two servers that start at once the first wins. */
async function createKeyFile(file: string): Promise<void> {
	await mkdir(dirname(file), {recursive: true, mode: 0o700});
	const draft = `${file}.${randomUUID()}`;
	try {
		await writeFile(draft, generateKey(), {mode: ownerOnly, flush: true});
		await link(draft, file).catch(async (error: unknown) => {
			// Some file systems have no hard links.
			if (!hasCode(error, 'EEXIST')) await rename(draft, file);
		});
	} finally {
		await rm(draft, {force: true});
	}
}

async function readOrCreate(file: string): Promise<string> {
	try {
		return await readFile(file, 'utf8');
	} catch (error) {
		if (!hasCode(error, 'ENOENT')) throw error;
		await createKeyFile(file);
		return readFile(file, 'utf8');
	}
}

/** Makes the key on first use. A damaged one is never replaced: guests' `ssh` would object. */
export async function loadHostKey(file: string): Promise<Result<HostKey, string>> {
	let text: string;
	try {
		text = await readOrCreate(file);
		if ((await stat(file)).mode & 0o077) await chmod(file, ownerOnly);
	} catch (error) {
		return refuse(
			`Cannot keep the host key in ${file} (${messageOf(error)}). Make that folder yours to write to.`,
		);
	}

	const key = parsePrivateKey(text);
	return key
		? accept({text, fingerprint: fingerprintOf(key)})
		: refuse(`The host key ${file} is damaged. Restore it, or delete it to have a new one made.`);
}
