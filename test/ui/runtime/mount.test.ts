import {expect, test, vi} from 'vitest';
import {MatchStage} from '../../../source/ui/kit/match/match-stage.js';
import {openApp} from '../app.js';

vi.mock('../../../source/ui/kit/match/match-stage.js', {spy: true});

test('a cursor move renders only the board, and the next key acts on the new column', () => {
	const app = openApp();
	vi.mocked(MatchStage).mockClear();
	app.press('l', 'l');
	expect(app.text()).toContain('[6]');
	expect(MatchStage).not.toHaveBeenCalled();
	app.press('h', 'enter');
	expect(app.moves()).toBe('5');
	expect(MatchStage).toHaveBeenCalled();
});

test('on a busy server a disc lands at once, and the setting still reads as it is stored', () => {
	const [busy, calm, falling] = [true, false, true].map(animation =>
		openApp({settings: {animation}}),
	);
	busy.terminal.isSlow.mockReturnValue(true);
	for (const app of [busy, calm, falling]) app.press('4');
	expect(busy.text()).toBe(calm.text());
	expect(busy.text()).not.toBe(falling.text());
	busy.press('m');
	expect(busy.text()).toMatch(/Animation +‹on›/);
});
