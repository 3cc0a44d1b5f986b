// `npm run bench NAME` and `npm run data NAME`. What follows the name goes to that script.
const groups: Readonly<Record<string, Readonly<Record<string, string>>>> = {
	bench: {
		terminal: 'bench/terminal',
		swaps: 'bench/swaps',
		learning: 'bench/learning',
		saves: 'bench/saves',
		kills: 'bench/kills',
		server: 'bench/server',
		'server-kills': 'bench/server-kills',
		learner: 'learner/simulate',
		coach: 'coach/shares',
		moves: 'bench/moves',
		review: 'bench/review',
		solver: 'bench/solver',
		grade: 'bench/grade',
		levels: 'tournament/tournament',
		exact: 'bench/exact-boards',
		master: 'bench/master',
		limits: 'bench/limits',
	},
	data: {
		book: 'book/generate',
		weights: 'tune/tune',
		'general-weights': 'tune/general/tune',
		puzzles: 'puzzles/generate',
		course: 'course/generate',
		'course-levels': 'course/write-levels',
		ladder: 'ladder',
		'head-starts': 'head-starts',
		'bot-positions': 'bot-positions',
		'coach-scores': 'coach/store-scores',
		pictures: 'pictures',
	},
};

const [group = '', name = ''] = process.argv.splice(2, 2);
const scripts = new Map(Object.entries(groups[group] ?? {}));
if (scripts.has(name)) await import(`./${scripts.get(name)}.ts`);
else {
	console.error(
		`Usage: npm run ${group} NAME -- [OPTIONS]\nNames: ${[...scripts.keys()].join(' ')}`,
	);
	process.exitCode = 2;
}

export {};
