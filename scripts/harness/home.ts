import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

export type Home = {
	readonly path: string;
	/** The program's own folders. They do not exist until it saves. */
	readonly data: string;
	readonly config: string;
	/** A whole environment: nothing else of the caller's, such as CI or NO_COLOR, gets through. */
	readonly env: Readonly<Record<string, string>>;
	remove(): void;
};

/** Where the data and the settings go, on systems that do not follow XDG. */
const folders: Partial<Record<NodeJS.Platform, readonly [string, string]>> = {
	darwin: ['Library/Application Support/connect-four', 'Library/Preferences/connect-four'],
	win32: ['data/connect-four/Data', 'config/connect-four/Config'],
};

/** A home folder of its own, so that no test or script touches the real one. */
export function createHome(): Home {
	const path = mkdtempSync(join(tmpdir(), 'connect-four-'));
	const inHome = (folder: string): string => join(path, folder);
	const [data, config] = folders[process.platform] ?? ['data/connect-four', 'config/connect-four'];
	return {
		path,
		data: inHome(data),
		config: inHome(config),
		env: {
			PATH: process.env.PATH ?? '',
			LANG: 'C.UTF-8',
			TZ: 'UTC',
			HOME: path,
			XDG_DATA_HOME: inHome('data'),
			XDG_CONFIG_HOME: inHome('config'),
			USERPROFILE: path,
			LOCALAPPDATA: inHome('data'),
			APPDATA: inHome('config'),
		},
		remove(): void {
			try {
				rmSync(path, {recursive: true, force: true, maxRetries: 3});
			} catch (error) {
				// libsql holds a closed file until its process ends, and Windows cannot delete it until then.
				if ((error as NodeJS.ErrnoException).code !== 'EBUSY') throw error;
			}
		},
	};
}
