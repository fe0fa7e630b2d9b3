import { Log, ELogModule, ELogAuthor, player, world } from 'engine';
import { fadeBack, fadeToBlack } from '../screen/fade';
import { isWarping } from '../travel/warp';

let rescuing = false;

export async function checkFall(z: number) {
  if (rescuing || isWarping() || z > world.minZ) return;
  rescuing = true;
  Log.Warn(ELogModule.Player, ELogAuthor.DEV, 'whoops, fell out the bottom of the world', ['z', z]); // is: reborn_below_min_z
  Log.Info(ELogModule.Player, ELogAuthor.DEV, 'respawn kicking off'); // is: reborn_started
  await fadeToBlack('respawn');
  let spot = player.lastSafeSpot();
  if (!spot.x && !spot.y && !spot.z) {
    Log.Error(ELogModule.Player, ELogAuthor.DEV, 'safe spot is 0,0,0?? using the cabin'); // is: reborn_zero_point
    spot = world.cabin;
  }
  player.teleportTo(spot);
  await fadeBack('respawn');
  Log.Info(ELogModule.Player, ELogAuthor.DEV, 'respawn all wrapped up'); // is: reborn_finished
  rescuing = false;
}
