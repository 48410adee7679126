// What the page needs of a tour.
export { MessRoom } from "./mess-room.js";
export { NewTour } from "./new-tour.js";
