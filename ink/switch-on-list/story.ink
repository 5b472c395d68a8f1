LIST Sky = (sun), (rain)
{ Sky:
- sun: bright
- (sun, rain): rainbow
- else: dull
}
