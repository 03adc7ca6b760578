import { beats, rising, type ShippedChallenge, teamEffort } from "./parts";

export const rescue: ShippedChallenge = {
  id: "rescue",
  blurb: "A flood, a miller's family, and a building that is leaving.",
  at: (level) => ({
    title: "The Mill Below the Weir",
    stages: [
      {
        kind: "test",
        title: "Cross the flood",
        difficulty: "opening",
        dcBonus: rising(level, 0, -3),
        scene:
          "The weir went at dusk. Where the meadow was there is now a brown river with whole trees in it, and in the middle stands Harrow's mill, leaning. Someone is swinging a lantern from the loft door. As you watch, the porch comes away and sails off.",
        notes:
          "The opening is the party sizing up the water. On each failure the mill loses something: the stable, the stairs, the chimney.",
        ...beats({
          "animal-handling": [
            "The miller's old plough horse knows where the drowned lane runs, and agrees to show you.",
            "The horse takes one look at the water and sits down.",
          ],
          athletics: [
            "You fight across to the gatepost and make the line fast.",
            "The current takes your legs, and hands you back forty feet downstream.",
          ],
          nature: [
            "That smooth water lies over the hedge bank. It will be no more than waist deep.",
            "The smooth water was the millpond.",
          ],
          perception: [
            "You spot the oak trunk in time, and everyone ducks as its roots go by.",
            "Nobody sees the hen house until it arrives.",
          ],
          survival: [
            "Two barrels, a door and the right knot. It is ugly, and it floats.",
            "The wet rope stretches, and your raft becomes a number of smaller rafts.",
          ],
        }),
        outcomes: {
          success: "You haul yourselves in at the loft door with a good line rigged behind you.",
          failure:
            "The river throws you at the mill and keeps your rope. Everyone gains a level of exhaustion.",
          concession:
            "You get there with the line in place, but each of you has given the river something from your pack.",
        },
      },
      {
        kind: "extended",
        title: "Under the millstone",
        ...teamEffort(level, 52, 72),
        firstFumble: "setback",
        secondsPerCheck: 60,
        scene:
          'The children are safe in the rafters. Their mother is not. She is one floor down, with the great shaft across her legs and the water at her collarbone. "Take them and go," she says, in the voice she uses for bedtime.',
        notes:
          "Raise the water with each check: collarbone, chin, lips, gone. She should survive a failure; it is the price that changes.",
        ...beats({
          athletics: [
            "You get your back under the shaft, and it groans up a hand's breadth.",
            "Your feet slide in the wet flour. It settles again, and she does not quite scream.",
          ],
          investigation: [
            "It is all hanging on one oak pin. Knock that out and the stone becomes a counterweight.",
            "You pull the likeliest lever, and a sluice opens.",
          ],
          medicine: [
            "You find the angle at which the leg will slide free, and bind it blind, under water.",
            "Your fingers are too cold to tell bone from timber.",
          ],
          persuasion: [
            "You get her arguing about the price of barley, and her breathing slows.",
            "She stops listening and starts saying goodbye to the children.",
          ],
          "sleight-of-hand": [
            "By feel alone, you unpick her apron from the gears.",
            "The knife slips from your fingers and is gone.",
          ],
        }),
        outcomes: {
          success:
            "You are all on the bank when the mill kneels down and goes under. No inn in this valley will take your money again.",
          failure:
            "The floor gives way and frees her the hard way. You pull her out a mile downstream, alive, but she will not work a mill again.",
        },
      },
    ],
  }),
};
