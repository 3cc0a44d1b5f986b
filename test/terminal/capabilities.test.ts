import {expect, test} from 'vitest';
import {detectCapabilities} from '../../source/terminal/capabilities.js';

const modern = {TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'en_GB.UTF-8'};

test.each([
	[modern, 'truecolor', 'unicode'],
	[{...modern, CI: 'true'}, 'truecolor', 'unicode'],
	[{TERM: 'tmux-256color', LANG: 'C.utf8'}, '256', 'unicode'],
	[{TERM: 'xterm'}, '16', 'unicode'],
	[{TERM: 'xterm-kitty'}, 'truecolor', 'unicode'],
	[{...modern, TERM: 'linux'}, '16', 'console'],
	[{...modern, TERM: 'vt100'}, 'none', 'ascii'],
	[{...modern, LC_ALL: 'C'}, 'truecolor', 'ascii'],
	[{...modern, LC_CTYPE: 'de_DE.ISO-8859-1'}, 'truecolor', 'ascii'],
	[{...modern, LC_ALL: ''}, 'truecolor', 'unicode'],
	[{...modern, TERM: 'screen'}, '256', 'unicode'],
	[{TERM: 'screen.xterm-kitty'}, '256', 'unicode'],
	[{...modern, STY: '1.pts-0', TMUX: '/tmp/tmux'}, '256', 'unicode'],
	[{...modern, TERM: 'screen-256color', TMUX: '/tmp/tmux'}, 'truecolor', 'unicode'],
	[{...modern, STY: '1.pts-0', FORCE_COLOR: '3'}, 'truecolor', 'unicode'],
	[{...modern, NO_COLOR: '1'}, 'none', 'unicode'],
	[{...modern, NO_COLOR: ''}, 'truecolor', 'unicode'],
	[{...modern, FORCE_COLOR: '0'}, 'none', 'unicode'],
	[{...modern, FORCE_COLOR: '1'}, '16', 'unicode'],
	[{...modern, FORCE_COLOR: '2', NO_COLOR: '1'}, '256', 'unicode'],
	[{TERM: 'vt220', FORCE_COLOR: 'true'}, '16', 'ascii'],
])('%j has %s colours and %s glyphs', (environment, colours, glyphs) => {
	expect(detectCapabilities(environment)).toEqual({colours, glyphs, isAzerty: false});
});

test.each([
	['unicode', 'en_IN hi_IN vi_VN fil_PH eo sr_RS@latin ca_ES@valencia so_ET UTF-8'],
	['ascii', 'C POSIX en_US de_DE@euro ru_RU zh_CN hsb_DE ja_JP.eucJP en_IN.ISO-8859-1 german'],
])('%s is drawn in the locales %s', (glyphs, locales) => {
	const others = locales.split(' ').filter(LANG => detectCapabilities({LANG}).glyphs !== glyphs);
	expect(others).toEqual([]);
});

test.each([
	[true, 'fr fr_FR fr_FR.UTF-8 fr_FR@euro fr_BE.UTF-8 nl_BE.UTF-8 fr_MC br_FR'],
	[false, 'C.UTF-8 en_US.UTF-8 nl_NL fr_CA.UTF-8 fr_CH fr_LU fy_NL fur_IT'],
])('AZERTY is %s in the locales %s', (isAzerty, locales) => {
	const others = locales
		.split(' ')
		.filter(LANG => detectCapabilities({LANG}).isAzerty !== isAzerty);
	expect(others).toEqual([]);
});
