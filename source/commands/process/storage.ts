import {existsSync} from 'node:fs';
import {homedir} from 'node:os';
import {isAbsolute} from 'node:path';
import {createStorage, type Folders, type Storage} from '../../storage/storage.js';
import {CommandError, reportError} from './output.js';

type EnvPaths = typeof import('env-paths');

function hasHome(): boolean {
	try {
		return existsSync(homedir());
	} catch {
		return false;
	}
}

/**
 * env-paths asks for the home folder as it loads, and throws if there is none. With an empty HOME
 * it gives relative paths instead, except where an XDG variable names a folder.
 */
function loadEnvPaths(): EnvPaths {
	if (!hasHome()) process.env.HOME = '';
	// The XDG specification says to ignore a relative path.
	for (const name of ['XDG_DATA_HOME', 'XDG_CONFIG_HOME']) {
		if (!isAbsolute(process.env[name] ?? '')) delete process.env[name];
	}

	return require('env-paths');
}

function findFolders(): Folders {
	const {data, config} = loadEnvPaths().default('connect-four', {suffix: ''});
	return {
		data: isAbsolute(data) ? data : undefined,
		config: isAbsolute(config) ? config : undefined,
	};
}

/** Where a server keeps its files. The folder itself may not exist yet. */
export function hostFolder(): string {
	const {data} = findFolders();
	if (data) return data;
	throw new CommandError('There is no home folder to keep the host key in. Set HOME to one.');
}

export function openStorage(): Storage {
	return createStorage(findFolders(), () => new Date());
}

/** Prints the notices so far. With `isLive`, later ones are printed as they come. */
export function reportNotices({notices}: Storage, {isLive = false} = {}): void {
	for (const notice of notices.getState()) reportError(notice);
	if (isLive) notices.subscribe(() => reportError(notices.getState().at(-1) ?? ''));
}
