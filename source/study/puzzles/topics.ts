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

export const topicTitles: Readonly<Record<Topic, string>> = {
	threats: 'Make four, or block',
	'under-threat': 'Not under a threat',
	'double-threat': 'Double threats',
	'stacked-threats': 'Stacked threats',
	sequence: 'Sequences',
	zugzwang: 'Out of safe moves',
	'follow-up': 'Following up',
	defence: 'Defence',
};

export function isTopic(name: string): name is Topic {
	return Object.hasOwn(topicTitles, name);
}
