import type {Room} from './room.js';

/** Finds rooms by something that they have, without going through thousands. */
export type RoomIndex = {
	readonly get: (key: string) => Room[];
	readonly replace: (before: Room | undefined, after: Room | undefined) => void;
};

export function createIndex(keysOf: (room: Room) => readonly string[]): RoomIndex {
	const index = new Map<string, Map<string, Room>>();

	function remove(room: Room): void {
		for (const key of keysOf(room)) {
			index.get(key)?.delete(room.id);
			if (index.get(key)?.size === 0) index.delete(key);
		}
	}

	function add(room: Room): void {
		for (const key of keysOf(room))
			index.set(key, (index.get(key) ?? new Map()).set(room.id, room));
	}

	return {
		get: (key: string): Room[] => [...(index.get(key)?.values() ?? [])],
		replace(before: Room | undefined, after: Room | undefined): void {
			if (before) remove(before);
			if (after) add(after);
		},
	};
}
