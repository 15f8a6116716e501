// What a device keeps of a class.

interface ClassKeys {
  teacher?: string;
  student?: string;
  /** Whether the teacher has let phones join. */
  phones?: boolean;
}
