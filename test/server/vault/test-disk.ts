import {systemDisk} from '../../../source/server/vault/disk.js';

/** The real disk, which a test can stall or fill. Each returns the way to undo it. */
export function createTestDisk() {
	const stalls = {};
	let isFull = false;
	return {
		remove: systemDisk.remove,
		async sync(path) {
			await stalls.sync;
			await systemDisk.sync(path);
		},
		async create(path, text) {
			await stalls.create;
			const fails = isFull;
			await systemDisk.create(path, fails ? '' : text);
			if (fails) throw new Error('ENOSPC: no space left on device, write');
		},
		stall(step: 'create' | 'sync') {
			let resume: () => void;
			stalls[step] = new Promise(resolve => {
				resume = resolve;
			});
			return resume;
		},
		fill() {
			isFull = true;
			return () => {
				isFull = false;
			};
		},
	};
}
