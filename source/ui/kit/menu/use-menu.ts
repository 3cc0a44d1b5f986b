import {useState} from 'react';
import {type Binding, type BoundKey, bind} from '../../shell/bindings.js';
import {acrossKeys, stepAcross} from '../cursor-keys.js';

export type MenuItem = {
	readonly label: string;
	/** What the pointer knows the item by, if its label can change. */
	readonly id?: string;
	/** For a menu that has little room. */
	readonly shortLabel?: string;
	/** A setting's value. Choosing the item moves to the next one, and `←` to the one before. */
	readonly value?: string;
	/** Makes the item a place to type in. */
	readonly field?: {readonly text: string; readonly onChange: (text: string) => void};
	readonly onChoose: (step: 1 | -1) => void;
};

/** An entry that is `false` or undefined is not on offer. */
export type MenuItems = readonly (MenuItem | false | undefined)[];

export type MenuState = {
	readonly items: readonly MenuItem[];
	readonly index: number;
	readonly point: (index: number) => void;
	/** Points at an item, and chooses it. A field is only pointed at. */
	readonly click: (index: number, step: 1 | -1) => void;
	/** For the screen to hand to `useKeys`. */
	readonly keys: readonly BoundKey[];
};

type Options = {
	/** Makes the menu a form, which Enter sends from any row but a field that has another below. */
	readonly form?: {readonly label: string; readonly onSend: () => void};
};

type Pointing = Pick<MenuState, 'items' | 'index' | 'point'>;
type Controls = Pointing & Options & {readonly choose: (step: 1 | -1) => void};

export function stepPointer({items, index, point}: Pointing, step: 1 | -1): void {
	point((index + step + items.length) % items.length);
}

const isTyping = ({items, index}: Controls): boolean => items[index]?.field !== undefined;

const menuKeys: readonly Binding<Controls>[] = [
	{keys: ['q', '?', ' '], help: 'type', isAllowed: isTyping},
	{
		keys: acrossKeys,
		help: 'change a setting',
		label: ({form}) => form && 'change',
		when: ({items, index}) => items[index]?.value !== undefined,
		run: ({choose}, key) => choose(stepAcross(key)),
	},
	{
		keys: ['enter'],
		help: 'go to the next field',
		label: 'next',
		isAllowed: menu => isTyping(menu) && isTyping({...menu, index: menu.index + 1}),
		run: menu => stepPointer(menu, 1),
	},
	{
		keys: ['enter'],
		help: 'finish',
		isAllowed: ({form}) => form !== undefined,
		label: ({form}) => form?.label,
		run: ({form}) => form?.onSend(),
	},
	{
		keys: ['up', 'down'],
		help: 'leave the field',
		label: 'move',
		isAllowed: isTyping,
		run: (menu, key) => stepPointer(menu, key === 'up' ? -1 : 1),
	},
	// The menu's view moves the pointer.
	{keys: ['up', 'down', 'k', 'j'], help: 'move the pointer', label: 'move'},
	{
		keys: ['home', 'end'],
		help: 'go to the first or last item',
		run: ({items, point}, key) => point(key === 'home' ? 0 : items.length - 1),
	},
	// ink-select-input would also select by digit, and a digit is far more likely a late move.
	{keys: ['enter', ' '], help: 'choose this item', label: 'choose', run: ({choose}) => choose(1)},
];

export function idOf({id, label}: MenuItem): string {
	return id ?? label;
}

/** The pointer follows its item when others come and go. A menu with no items is closed. */
export function useMenu(offered: MenuItems, options: Options = {}): MenuState {
	const items = offered.filter(item => item !== undefined && item !== false);
	const isOpen = items.length > 0;
	const [pointed, setPointed] = useState<string>();
	const found = items.findIndex(item => idOf(item) === pointed);
	const index = Math.max(0, found);
	const point = (to: number): void => setPointed(items[to] && idOf(items[to]));
	if (found === -1 && (isOpen || pointed !== undefined)) point(0);

	const choose = (step: 1 | -1, chosen: number = index): void => items[chosen]?.onChoose(step);

	function click(chosen: number, step: 1 | -1): void {
		point(chosen);
		if (!items[chosen]?.field) choose(step, chosen);
	}

	const keys = isOpen ? bind(menuKeys, {...options, items, index, point, choose}) : [];
	return {items, index, point, click, keys};
}

/** The value after or before `current`, going round at the ends. */
export function cycle<Value>(values: readonly Value[], current: Value, step: 1 | -1): Value {
	return values.at((values.indexOf(current) + step) % values.length) as Value;
}
