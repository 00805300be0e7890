/*
 * proj4.js | Sample Student | 31st of December 2026
 * This is a sample written for the gradehound project, without outside help.
 */
import { readFile } from 'node:fs/promises';
import { argv, stdout } from 'node:process';
import KDTree from './tree.js';

const double = (n) => `${n}`.replace(/^-?\d+$/, '$&.0');
const listed = ({ id, key, value }) => `${id} ${key.join(' ')} ${double(value)}`;
const spotted = (item) =>
  item.value < 0 ? listed(item) : `${item.id} ${double(item.value)} at ${item.key.join(',')}`;

const rows = (text) =>
  text
    .split('\n')
    .map((line) => line.split(/\s/).filter(Boolean))
    .filter(({ length }) => length > 0);

const onePerSpot = (lines) => [
  ...lines
    .reduce((spots, [id, x, y, value]) => {
      const key = [x, y].map(Number);
      const item = spots.get(key.join()) ?? { id, key, value: 0 };
      return spots.set(key.join(), { ...item, value: item.value + Number(value) });
    }, new Map())
    .values(),
];

function* play(tree, positions) {
  const collected = new WeakSet();
  let total = 0;
  for (const at of positions) {
    const [low, high] = [-5, 5].map((reach) => at.map((c) => c + reach));
    const found = tree
      .range(low, high)
      .filter((item) => !collected.has(item))
      .toSorted((a, b) => a.key[0] - b.key[0] || a.key[1] - b.key[1]);
    found.filter(({ value }) => value >= 0).forEach((item) => collected.add(item));
    total = found.reduce((sum, { value }) => sum + value, total);
    yield { at, low, high, found, total };
  }
}

const print = (line) => stdout.write(`${line}\n`);

Promise.all(argv.slice(-2).map((path) => readFile(path, 'utf8').then(rows)))
  .then(([items, positions]) => {
    const tree = new KDTree(2, onePerSpot(items));
    const turns = [...play(tree, positions.map((row) => row.map(Number)))];

    if (!argv.includes('-h')) {
      print(`Player value now ${double(turns.at(-1)?.total ?? 0)}`);
      return;
    }
    tree.visit((item, depth) => print(''.padEnd(depth * 2) + listed(item)));
    print('Player value now 0.0');
    turns.forEach(({ at, low, high, found, total }) => {
      print(`At ${at.join(',')}: items within ${low.join(',')} to ${high.join(',')}`);
      found.forEach((item) => print(`   ${spotted(item)}`));
      print(`Player value now ${double(total)}`);
    });
  })
  .catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
