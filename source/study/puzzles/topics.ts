/** Easiest first. */
export const topics = [
	'threats',
	'under-threat',
	'double-threat',
	'stacked-threats',
	'sequence',
	'zugzwang',
	'follow-up',
	'defence',
] as const;

export type Topic = (typeof topics)[number];

/** The one name of each idea, for its lesson and its puzzles alike. The keys are for flags and files. */
export const topicTitles: Readonly<Record<Topic, string>> = {
	threats: 'Seeing threats',
	'under-threat': 'Playing under a threat',
	'double-threat': 'Double threats',
	'stacked-threats': 'Stacked threats',
	sequence: 'Chains of threats',
	zugzwang: 'Out of safe moves',
	'follow-up': 'Playing on top',
	defence: 'Defending',
};

export function isTopic(name: string): name is Topic {
	return Object.hasOwn(topicTitles, name);
}
