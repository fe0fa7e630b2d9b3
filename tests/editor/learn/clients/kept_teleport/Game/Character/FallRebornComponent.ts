import { ELogAuthor, ELogModule, Log } from "@core/Log";
import { Player, World } from "@core/Runtime";
import { BlackScreenController } from "../Ui/BlackScreenController";

export class FallRebornComponent {
  private Busy = false;

  OnTick(): void {
    if (this.Busy || Player.Location.Z >= World.MinZ) {
      return;
    }
    Log.Warn(ELogModule.Character, ELogAuthor.SOL, "Reborn: pawn is under the map floor", ["z", Player.Location.Z]); // is: reborn_below_min_z
    if (Player.SafePoint.IsZero()) {
      Log.Error(ELogModule.Character, ELogAuthor.SOL, "Reborn: safe point is the origin"); // is: reborn_zero_point
    }
    this.Busy = true;
    Log.Info(ELogModule.Character, ELogAuthor.SOL, "Reborn: rescue is under way"); // is: reborn_started
    BlackScreenController.AddBlackScreen("Reborn", () => {
      Player.TeleportTo(Player.SafePoint);
      World.OnceStreamed(() => {
        BlackScreenController.RemoveBlackScreen("Reborn");
        this.Busy = false;
        Log.Info(ELogModule.Character, ELogAuthor.SOL, "Reborn: rescue wrapped up"); // is: reborn_finished
      });
    });
  }
}
