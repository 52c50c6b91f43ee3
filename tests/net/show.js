// Prints the text of a recorded battle: node tests/net/show.js SEED
import { readBattles } from './net.js';

const battle = readBattles().find(({ seed }) => seed === Number(process.argv[2]));
if (battle) {
  process.stdout.write(battle.text);
} else {
  console.error('usage: node tests/net/show.js SEED, with the seed of a recorded battle');
  process.exitCode = 2;
}
