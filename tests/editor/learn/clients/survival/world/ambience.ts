import { Log, ELogModule, ELogAuthor } from "engine/log";
import { radio, sky, wildlife } from "engine/game";
import { blackout } from "../hud/Blackout";

export async function fogBank(density: number): Promise<void> {
  Log.Info(ELogModule.World, ELogAuthor.Sam, "Sea fog rolling in", ["density", density]);
  await sky.runFog(density);
  Log.Info(ELogModule.World, ELogAuthor.Sam, "Sea fog cleared");
}

export async function migrate(herd: number): Promise<void> {
  Log.Info(ELogModule.World, ELogAuthor.Sam, `Herd ${herd} started travelling to water`);
  if (!(await wildlife.walkToWater(herd))) {
    Log.Warn(ELogModule.World, ELogAuthor.Sam, "Herd is stuck, teleporting it out of sight", ["herd", herd]);
    wildlife.snapToWater(herd);
  }
  Log.Info(ELogModule.World, ELogAuthor.Sam, `Herd ${herd} arrived`);
}

export async function flashback(tape: string): Promise<void> {
  Log.Info(ELogModule.Story, ELogAuthor.Sam, "Flashback begins", ["tape", tape]);
  await blackout.hold("story");
  await radio.play(tape);
  await blackout.letGo("story");
  Log.Info(ELogModule.Story, ELogAuthor.Sam, "Flashback over", ["tape", tape]);
}
