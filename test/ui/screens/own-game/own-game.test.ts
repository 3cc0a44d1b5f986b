import {expect, test} from 'vitest';
import {scoreOf} from '../../../../source/match/match.js';
import {openApp} from '../../app.js';

test.each([
	['New match', []],
	['Change opponent', ['enter']],
])('"%s" asks before it ends a score, and a doubled Enter says no', (item, more) => {
	const app = openApp({moves: '4141414'});
	app.choose(item);
	app.press(...more);
	expect(app.text()).toContain('That ends this one, at Red 1, Yellow 0.');
	app.press('enter');
	expect(scoreOf(app.table.getState()).red).toBe(1);
	expect(app.text()).toContain('❯ Rematch');
});

test('the set-up screen names two players and gives the match a length', () => {
	const app = openApp();
	app.press('c', 'left', 'left', 'down', 'down', 'right', 'right');
	app.press('down', 'down', ...'Jaq kj?x', 'backspace', 'down', ...'Bob', 'enter');
	expect(app.onQuit).not.toHaveBeenCalled();
	expect(app.text()).toMatch(/first to 2.*Red +Jaq kj\? +0.*Red to move +Jaq kj\?'s turn/s);

	for (const moves of ['4141414', '1414142']) {
		app.press(...moves);
		if (moves === '4141414') app.choose('Rematch');
	}

	expect(app.text()).not.toContain('wins the match');
	app.press('4');
	expect(app.text()).toMatch(/Red wins +Jaq kj\? wins the match 2-0\./);
	app.choose('Rematch');
	expect(app.text()).toMatch(/Game 1, first to 2.*Bob +0/s);
});
