import {expect, test} from 'vitest';
import {day, hour, minute} from '../../../source/server/clock.js';
import {noProgress} from '../../../source/study/progress/progress.js';
import {guest, testServices} from '../rooms/fixture.js';

const holder = (name, key = `${name}-key`) => ({name, userName: name, key, network: 'office'});
const register = ({people}, name, key?) => people.register(holder(name, key), name);

test("a name is one person's, in any case or width, and outlasts a restart", async () => {
	const before = await testServices();
	const ann = register(before, 'Ann').value;
	const after = await before.restart();
	expect(after.people.recognise(holder('ann', 'Ann-key'))).toEqual(ann);
	expect(['ann', 'ＡＮＮ'].map(name => register(after, name, 'other').reason)).toEqual([
		'name-taken',
		'name-taken',
	]);
	expect(after.people.recognise(holder('dan', 'Ann-key'))).toBeUndefined();
});

test('a name is text to the database', async () => {
	const services = await testServices();
	const {id} = register(services, "x';--%_").value;
	expect([services.people.named("x';--%_").id, services.people.named('%')]).toEqual([
		id,
		undefined,
	]);
});

test('a guest with no key is tagged under a name that a person has', async () => {
	const services = await testServices();
	register(services, 'ann');
	const labels = ['ann', 'bob'].map(name => services.label(guest(name, '')));
	expect(labels).toEqual([expect.stringMatching(/^ann#\w{4}$/), 'bob']);
});

test('only someone with no games or progress is forgotten, a year after their last visit', async () => {
	const services = await testServices();
	const {people, pass, profileOf} = services;
	const [ann, bob, cat] = ['ann', 'bob', 'cat'].map(name => register(services, name).value);
	services.game('slow', guest('ann', ann.id)).red.act({type: 'resign'});
	profileOf(bob.id).writeProgress({...noProgress, lessons: ['threats']});
	pass(300 * day);
	people.noteVisit(cat, holder('cat'));
	pass(365 * day - hour);
	expect(people.isTaken('cat')).toBe(true);
	pass(hour);
	expect(['ann', 'bob', 'cat'].map(people.isTaken)).toEqual([true, true, false]);
});

test.each([
	['guestsPerAddress', 1],
	['storedMegabytes', 0.001],
])('over %s, nobody new is remembered, and old games are still recorded', async (limit, value) => {
	const before = await testServices();
	const ann = guest('ann', register(before, 'ann').value.id);
	const {id} = before.game('slow', ann);
	await before.close();
	const after = await testServices({[limit]: value}, before.folder);
	expect(register(after, 'cat').reason).toBe(limit);
	after.seating.enter(ann, id).value.act({type: 'resign'});
	expect((await after.restart()).profileOf(ann.id).gameCount()).toBe(1);
});

test('a link code works once, for ten minutes, and cannot be guessed at', async () => {
	const services = await testServices();
	const {links, people, pass} = services;
	const ann = register(services, 'ann').value;
	const stale = links.makeCode(ann.id);
	pass(10 * minute);
	expect(links.link(holder('ann', 'laptop'), stale).ok).toBe(false);

	const code = links.makeCode(ann.id);
	for (let n = 0; n < 10; n++) links.link(holder('eve'), 'x');
	expect(links.link(holder('eve'), code).reason).toContain('Too many');
	expect(links.link(holder('root', 'laptop'), code.toLowerCase()).value).toEqual(ann);
	expect(links.link(holder('ann', 'third'), code).ok).toBe(false);
	for (const name of ['root', 'ann']) expect(people.recognise(holder(name, 'laptop'))).toEqual(ann);
});

test('linking replaces a person who has nothing, and never one with games', async () => {
	const services = await testServices();
	const {links, people} = services;
	const [ann, bob] = ['ann', 'bob', 'cat'].map(name => register(services, name).value);
	services.game('slow', guest('bob', bob.id));
	expect(links.link(holder('bob'), links.makeCode(ann.id)).reason).toContain('bob is someone else');
	expect(links.link(holder('cat'), links.makeCode(ann.id)).value).toEqual(ann);
	expect(['bob', 'cat'].map(people.isTaken)).toEqual([true, false]);
});

test('linking forgets nobody who has another key, and leaves a second name within reach', async () => {
	const services = await testServices();
	const {links, people} = services;
	const [ann, hal] = ['ann', 'hal'].map(name => register(services, name).value);
	links.link(holder('hal', 'second'), links.makeCode(hal.id));
	expect(links.link(holder('hal'), links.makeCode(ann.id)).ok).toBe(false);

	const annie = people.register(holder('ann', 'laptop'), 'annie').value;
	services.game('slow', guest('annie', annie.id));
	expect(links.link(holder('ann', 'laptop'), links.makeCode(ann.id)).ok).toBe(true);
	const ids = ['ann', 'annie'].map(name => people.recognise(holder(name, 'laptop')).id);
	expect(ids).toEqual([ann.id, annie.id]);
});
