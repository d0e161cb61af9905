/** A person or a firm that a text names. */
export interface Name {
  text: string;
  /** Whether the user's own text, folded, gives this name. */
  isIn(material: string): boolean;
}
