import { beats, type ShippedChallenge, teamEffort } from "./parts";

export const heist: ShippedChallenge = {
  id: "heist",
  blurb: "Get into the party, open the safe, and be gone before the toast.",
  at: (level) => ({
    title: "The Pawnbroker's Other Ledger",
    stages: [
      {
        kind: "test",
        title: "The birthday party",
        difficulty: "opening",
        scene:
          "Every window of Osric Vane's house is lit. He holds the debts of half the city in a green ledger upstairs, and tonight he is sixty. Two hundred guests have come to wish him long life. Not one of them means it.",
        notes:
          "The opening is casing the house. Failures bring Mistress Quill, the housekeeper, one room closer. Any guest will help if it can be denied afterwards.",
        ...beats({
          deception: [
            "You are the cousin from the coast. By the second glass, people remember you as a child.",
            "You are the cousin from the coast. So is the man beside you.",
          ],
          insight: [
            "That footman hates his master. He looks hard at one door, and walks away.",
            "You confide in the only guest who is really fond of him.",
          ],
          investigation: [
            "The house has nine windows outside and eight within. There is the strongroom.",
            "The secret door is a dumbwaiter, and you have just ordered soup.",
          ],
          performance: [
            "Your song has eleven verses, and the guards come down for the chorus.",
            "They love it. They will not let you leave, and everyone has seen your face.",
          ],
          "sleight-of-hand": [
            "You lift the stair key in the middle of a handshake.",
            "You come away with his false teeth.",
          ],
          stealth: [
            "You go up the back stairs behind a tower of clean linen.",
            "The ninth stair has been built to creak.",
          ],
        }),
        outcomes: {
          success: "The study door closes behind you, and the music goes soft.",
          failure:
            "Mistress Quill knows. She has gone for the guards: the safe allows one check fewer.",
          concession:
            "You reach the study, but one of you has been claimed for the dancing and must help from there.",
        },
      },
      {
        kind: "extended",
        title: "The weeping safe",
        ...teamEffort(level, 51, 70),
        tool: "thieves-tools",
        firstFumble: "setback",
        secondsPerCheck: 60,
        scene:
          "The safe is cast in the shape of a sleeping infant, four feet high. The keyhole is in its navel. Downstairs, somebody taps a glass and begins a speech.",
        notes:
          "The speech lasts four checks, and then Vane comes up for his reading glasses. On a setback the safe whimpers.",
        ...beats({
          arcana: [
            "You ease a pick under the waking charm and lift it off like a cobweb.",
            "The iron eyelids flutter.",
          ],
          investigation: [
            "Three of the five pins are only there to waste your time.",
            "You solve, beautifully, the hinge.",
          ],
          perception: [
            "With an ear to its belly, you hear the tumbler drop.",
            "Applause from below drowns the click.",
          ],
          performance: [
            "You rock it and sing, and the whole mechanism loosens.",
            "It does not care for that one. Its lip begins to tremble.",
          ],
          "sleight-of-hand": [
            "A quarter turn, light as breath. It gurgles.",
            "The pick bends, and has to be coaxed out again.",
          ],
        }),
        outcomes: {
          success:
            "The ledger is yours, and by the last page it is clear that Vane owes it all to someone else.",
          failure:
            "The safe opens its mouth and howls. You have time to tear out one fistful of pages and choose a window.",
        },
      },
    ],
  }),
};
