import { Log, ELogModule, ELogAuthor } from "engine/log";
import { survivor, terrain } from "engine/game";
import { blackout } from "../hud/Blackout";

export async function onFellOutOfWorld(depth: number): Promise<void> {
  Log.Warn(ELogModule.Survivor, ELogAuthor.DEV, "Survivor fell under the kill plane", ["z", depth]); // is: reborn_below_min_z
  let bedroll = survivor.bedroll;
  if (bedroll.isZero()) {
    Log.Warn(ELogModule.Survivor, ELogAuthor.DEV, "Bedroll is at the origin, using the beach"); // is: reborn_zero_point
    bedroll = terrain.beachSpawn();
  }
  Log.Info(ELogModule.Survivor, ELogAuthor.DEV, "Respawning at bedroll"); // is: reborn_started
  await blackout.hold("respawn");
  await survivor.respawn(bedroll);
  await blackout.letGo("respawn");
  Log.Info(ELogModule.Survivor, ELogAuthor.DEV, "Back on their feet after respawn"); // is: reborn_finished
}
