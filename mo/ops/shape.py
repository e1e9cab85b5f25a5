from mo.legacy.factory import factory_of

Shape = factory_of("ShapeOf")
