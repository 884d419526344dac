# Each level of each language, by its id.
a1: { name: Beginner (about A1), reads: You know the commonest everyday words. }
a2: { name: Elementary (about A2), reads: 'You can read short, simple texts.' }
b1: { name: Intermediate (about B1), reads: You follow the news with some help. }
b2: { name: Upper intermediate (about B2), reads: You read most articles and look up a few words. }
c1: { name: Advanced (about C1), reads: You read novels and specialist texts. }
c2: { name: Proficient (about C2), reads: Only rare and technical words are new to you. }
hsk1: { name: HSK 1, reads: You read greetings and very simple sentences. }
hsk2: { name: HSK 2, reads: You read short exchanges about daily life. }
hsk3: { name: HSK 3, reads: 'You read simple texts about work, study and travel.' }
hsk4: { name: HSK 4, reads: You read everyday texts on a range of topics. }
hsk5: { name: HSK 5, reads: 'You read newspapers and magazines, with some effort.' }
hsk6: { name: HSK 6, reads: You read most of what is written for adults. }
described: '{reads} Roughly {size} words.'
