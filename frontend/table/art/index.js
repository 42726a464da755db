/** The table's art. Each component is a decorative svg that fills its box. */

export { CardBack, CardFace, SuitSign } from "./cards.jsx";
export { Garden } from "./garden.jsx";
