// Makes the swaps of swaps.js, for esbuild and for Vitest, and fails if one no longer fits.
import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';

const advice = 'Bring scripts/swaps.js up to date.';

/** A copy that npm has nested in another package is a different file. */
function changeFor(swaps, path) {
	const file = /node_modules\/(.*)/.exec(path.replaceAll('\\', '/'))?.[1];
	return Object.values(swaps)
		.flat()
		.find(change => change.file === file);
}

function changed(source, {file, sha256, edits}) {
	const hash = createHash('sha256').update(source).digest('hex').slice(0, 12);
	if (hash !== sha256) {
		throw new Error(`${file} has changed: its hash is ${hash}, not ${sha256}. ${advice}`);
	}

	return edits.reduce((before, [from, to]) => {
		const after = before.replace(from, () => to);
		if (after === before) throw new Error(`${file} does not hold "${from}". ${advice}`);
		return after;
	}, source);
}

/** @returns {import('esbuild').Plugin} */
export function swapInBundle(swaps) {
	return {
		name: 'swaps',
		setup(build) {
			const unmade = new Set(Object.values(swaps).flat());
			build.onLoad({filter: /node_modules/}, ({path}) => {
				const change = changeFor(swaps, path);
				unmade.delete(change);
				return change && {contents: changed(readFileSync(path, 'utf8'), change)};
			});
			build.onEnd(() => ({
				errors: [...unmade].map(({file}) => ({text: `${file} is not in the bundle. ${advice}`})),
			}));
		},
	};
}

/** @returns {import('vitest/config').Plugin} */
export function swapInTests(swaps) {
	// Node loads any other package itself, with all that it imports, and so without the swaps.
	const swapped = Object.values(swaps).flatMap(changes =>
		changes.map(({file}) => file.split('/')[0]),
	);
	const importers = [
		'ink-[\\w-]+',
		'cli-truncate',
		'widest-line',
		'slice-ansi',
		'cli-cursor',
		'restore-cursor',
	];
	const packages = new RegExp(
		`node_modules/(?:${[...swapped, ...importers].join('|')})/[^?]*\\.js$`,
	);
	return {
		name: 'swaps',
		enforce: 'pre',
		config: () => ({test: {server: {deps: {inline: [packages]}}}}),
		load(path) {
			if (!packages.test(path)) return undefined;
			// Read by Vite, even an unchanged file would bring a warning about its source map.
			const source = readFileSync(path, 'utf8');
			const change = changeFor(swaps, path);
			return change ? changed(source, change) : source;
		},
	};
}
