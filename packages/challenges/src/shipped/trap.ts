import { beats, rising, type ShippedChallenge } from "./parts";

export const trap: ShippedChallenge = {
  id: "trap",
  blurb: "The ceiling is coming down, and it is terribly sorry.",
  at: (level) => ({
    title: "The Courteous Room",
    stages: [
      {
        kind: "test",
        title: "Stop the ceiling",
        difficulty: "difficult",
        extraSuccesses: -1,
        dcBonus: rising(level, -1, -3),
        scene:
          'Both doors close. A brass mouth in the wall clears its throat. "The master is not at home to visitors," it says. "Please do not be alarmed. Please stand clear of the ceiling." Dust sifts down, and the chandelier begins to get closer.',
        notes:
          "The room is a butler of sorts, and has had nobody to talk to for two centuries. The first failure leaves them stooping, the second kneeling.",
        ...beats({
          arcana: [
            'You find the glyph for "intruder" and, with one scratch, make it "in-law". The ceiling hesitates.',
            '"Thank you," says the mouth. "That was the brake."',
          ],
          athletics: [
            "You stand the marble table on end. It shrieks, but it holds.",
            'The table becomes gravel. "That was an antique."',
          ],
          history: [
            "In a house of this age, a caller who leaves a card must be shown out alive. You leave a card.",
            "You use a form of address that was, at the time, a challenge to a duel.",
          ],
          investigation: [
            "The scratches stop short in one corner. The works are behind that panel.",
            'You get the panel off. Behind it is a smaller mouth, which says, "No."',
          ],
          persuasion: [
            "You ask who will have to clean up afterwards. There is a thoughtful pause.",
            '"I do sympathise," it says, and speeds up so as not to keep you waiting.',
          ],
          "sleight-of-hand": [
            "You feed a spoon into the gears at just the right tooth.",
            "The gears take the spoon, and then your sleeve.",
          ],
        }),
        outcomes: {
          success:
            'The ceiling stops. "I find that the master may be at home after all." It will answer three questions about the house.',
          failure:
            "The floor opens at the last moment and tips you into the cellars. Everyone takes 1d6 bludgeoning damage for every two levels, at least 1d6.",
          concession:
            "The ceiling jams two feet from the floor. You can crawl on, but nothing bigger than a backpack is coming with you.",
        },
      },
    ],
  }),
};
