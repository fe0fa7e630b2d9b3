import { Log, ELogModule, ELogAuthor } from 'Core/Log';
import { UWorldSubsystem, GetSubsystem, Sleep } from 'Engine/Shim';
import { NAME_Respawn } from '../Redeploy/RedeployTypes';
import { UBlackoutSubsystem } from '../UI/BlackoutSubsystem';

export class UKillZSubsystem extends UWorldSubsystem {
    async FellOutOfWorld(Pawn: APawn): Promise<void>
    {
        Log.Warn(ELogModule.Player, ELogAuthor.TBo, 'Below KillZ', ['z', Pawn.Location.Z]); // is: reborn_below_min_z
        Log.Info(ELogModule.Player, ELogAuthor.TBo, 'Respawn begin'); // is: reborn_started
        GetSubsystem(UBlackoutSubsystem).Push(NAME_Respawn);
        let Loc = Pawn.LastSafeLoc;
        if (Loc.IsNearlyZero())
        {
            Log.Error(ELogModule.Player, ELogAuthor.TBo, 'Respawn loc 0,0,0'); // is: reborn_zero_point
            Loc = this.World.FindPlayerStart();
        }
        Pawn.K2_TeleportTo(Loc);
        await Sleep(600);
        GetSubsystem(UBlackoutSubsystem).Pop(NAME_Respawn);
        Log.Info(ELogModule.Player, ELogAuthor.TBo, 'Respawn end'); // is: reborn_finished
    }
}
