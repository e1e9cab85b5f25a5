<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="flat" type="Parameter" version="opset1"><data shape="?,24" element_type="f32"/><output><port id="0" precision="FP32" names="flat"><dim>-1</dim><dim>24</dim></port></output></layer>
<layer id="1" name="heads" type="Const" version="opset1"><data element_type="i64" shape="4" offset="0" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="2" name="x" type="Reshape" version="opset1"><data special_zero="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>24</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="x"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="3" name="r" type="Relu" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></input><output><port id="1" precision="FP32" names="r"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="4" name="y" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>3</dim></port></output></layer>
<layer id="5" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
<edge from-layer="3" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="2" from-port="2" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
