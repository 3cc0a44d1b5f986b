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

/** A home folder of its own, so that no test or script touches the real one. */
export function createHome(): Home {
	const path = mkdtempSync(join(tmpdir(), 'connect-four-'));
	const isMac = process.platform === 'darwin';
	const dataHome = join(path, isMac ? 'Library/Application Support' : 'data');
	const configHome = join(path, isMac ? 'Library/Preferences' : 'config');
	return {
		path,
		data: join(dataHome, 'connect-four'),
		config: join(configHome, 'connect-four'),
		env: {
			PATH: process.env.PATH ?? '',
			LANG: 'C.UTF-8',
			TZ: 'UTC',
			HOME: path,
			XDG_DATA_HOME: dataHome,
			XDG_CONFIG_HOME: configHome,
		},
		remove: () => rmSync(path, {recursive: true, force: true, maxRetries: 3}),
	};
}
