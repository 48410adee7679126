export const RestoreBackup = () => null;
export const BackupOffer = () => null;
