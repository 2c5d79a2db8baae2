export interface Backup {
  name: string;
  time: number;
  reason: string;
  bytes: number;
}
