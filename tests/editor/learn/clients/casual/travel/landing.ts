import { Log, ELogModule, ELogAuthor, player, sleep, world } from 'engine';
import type { Vec } from './trip';

const OFFSETS = [-132, 0, 132];

function solid(at: Vec) {
  return OFFSETS.every((dx) => OFFSETS.every((dy) => world.traceDown(at.x + dx, at.y + dy, at.z)));
}

export async function land(at: Vec) {
  const nag = setInterval(() => {
    Log.Error(ELogModule.World, ELogAuthor.DEV, 'another 100s and still no floor, this warp looks stuck'); // is: stall_alarm
  }, 100_000);
  try {
    Log.Debug(ELogModule.World, ELogAuthor.DEV, 'pulling in chunks around the landing spot');
    await world.streamAround(at);
    Log.Debug(ELogModule.World, ELogAuthor.DEV, 'chunks are done loading');
    while (!solid(at)) await sleep(50);
    Log.Info(ELogModule.World, ELogAuthor.DEV, 'floor is solid, 9 for 9'); // is: ground_confirmed
    player.teleportTo(at);
    Log.Debug(ELogModule.World, ELogAuthor.DEV, `plopped the player at ${at.x}, ${at.y}, ${at.z}`);
  } finally {
    clearInterval(nag);
  }
}
